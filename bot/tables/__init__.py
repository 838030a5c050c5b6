"""Live tables. From outside, `service` changes them and `view` shows them."""
