"""What is printed: layouts, cards and effects as data, and the packs that hold them."""
