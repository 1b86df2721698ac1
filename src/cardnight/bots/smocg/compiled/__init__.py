"""Internal. SMOCG's compiled search, in which a card is only its rank."""
