"""The rules as small compiled functions, and the values, events and views made from them."""
