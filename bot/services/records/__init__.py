"""What play leaves behind: standings, stats and hand histories."""
