"""The service on the wire: routes, responses, connections and the server."""
