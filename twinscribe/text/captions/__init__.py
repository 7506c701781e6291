"""The words of `twinscribe.display` and of the pictures: names and explanations of what is on a screen."""
