"""Internal. Sgt. Mayor's compiled search: one deal, on bitboards."""
