"""What several workers share through PostgreSQL. A single process uses none of it."""
