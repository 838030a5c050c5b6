"""What messages say and which controls they carry. A table reaches them only as a view."""
