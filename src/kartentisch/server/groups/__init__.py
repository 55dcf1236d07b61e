"""Groups: a family or a club, with its members, its evenings and its seasons."""
