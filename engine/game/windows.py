"""The triggers that are windows, in which the owner of a power may choose to use it."""

STEP_WINDOWS = {
    "track_step": ("track", "track_and_station"),
    "station_step": ("station", "track_and_station"),
    "trains_step": ("trains",),
}
WINDOWS = ("any_time", "stock_round", "between_turns", "own_turn", *STEP_WINDOWS)
