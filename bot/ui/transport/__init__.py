"""Calls to Discord: replies, the rate budget, errors and permissions."""
