"""Tables with people at them: one WebSocket for each page, one room for each table."""
