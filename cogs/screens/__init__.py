"""What messages say and which controls they carry. Cards reach them only through views."""
