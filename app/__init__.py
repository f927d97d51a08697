"""The Race Night server. Its modules are not public; its routes, frames and settings are."""
