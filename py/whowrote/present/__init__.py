"""Every sentence, rounding and choice of what to show."""
