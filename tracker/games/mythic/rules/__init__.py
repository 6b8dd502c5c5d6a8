"""The rules of `mythic`."""
