"""Music and effects, synthesised from the text scores that docs/music.md describes.

`cache.samples_of` gives a tune's samples. Only `synth` needs NumPy, and no scene imports it.
"""
