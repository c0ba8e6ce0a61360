"""What play leaves behind: scores, stats and hand histories."""
