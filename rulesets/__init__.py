"""Data: titles, options, presets, maps, tiles and samples."""
