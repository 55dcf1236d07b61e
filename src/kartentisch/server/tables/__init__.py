"""What a table is, and how it changes. Nothing in this package does input or output."""
