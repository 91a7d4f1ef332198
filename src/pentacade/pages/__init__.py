"""The arcade's own pages: a module or a folder for each, named after what a player sees.

A page imports no other page. It asks the `Navigator` for the next one, and `Arcade` answers.
`parts` holds what several pages draw. `game_scenes` and `game_host` join each game's own screens.
"""
