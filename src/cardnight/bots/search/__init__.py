"""Internal. What every game's compiled search shares. Importing these modules imports numba."""
