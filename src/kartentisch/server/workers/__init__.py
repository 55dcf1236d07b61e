"""Work that must not run on the event loop: bots, analysis, replays and compilation."""
