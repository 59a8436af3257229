"""One reader for each transcript format.

To add a format, write a module whose `READER` implements `protocol.TranscriptReader`, and add it to `registry.READERS`.
For a JSON format, `json_reader.JsonReader` implements everything except `parse_ticket`.
"""
