"""The Picture window without a window: drawing makes records, and saving renders them."""
