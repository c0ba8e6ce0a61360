"""Cash and practice tables, where players come and go as they like."""
