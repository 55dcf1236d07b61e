"""The steps of `kartentisch site`."""
