"""What every other layer uses: the vocabulary, errors, bitmasks, counts and the message machinery."""
