"""How a person-like player reads, moves and errs. Pure and seeded."""
