"""The rules reference, made from the rulebook and a pack. Its commands are public; its modules are not."""
