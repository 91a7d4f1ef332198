"""The arcade in a web page: the kit's platform under Pyodide, and the site that carries it.

`web/` holds the scripts, which only do what Python cannot reach. `site/` builds the site, and is
the one part that runs on the desktop.
"""
