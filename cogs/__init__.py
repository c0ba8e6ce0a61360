"""Slash commands and buttons: parse, call one service, answer."""
