"""The reasons for which the service itself refuses a request."""

from core.support.errors import Reason
from core.support.language import N_


class ServiceReason(Reason):
    """Why a guest's request was not carried out. No sentence tells anything of the host's files."""

    UNKNOWN_LINK = N_("This link does not work, or no longer. Ask the host for a new one.")
    TOO_MANY_WRONG_LINKS = N_("Too many wrong links have been tried. Ask the host for a new one.")
    UNKNOWN_ROUTE = N_("There is nothing at this address.")
    WRONG_METHOD = N_("This address does not take this kind of request.")
    BODY_TOO_LARGE = N_("A request can have at most {limit} bytes.")
    HEAD_TOO_LARGE = N_("A request's address and headers can have at most {limit} bytes.")
    NOT_HTTP = N_("This is not a valid HTTP request.")
    MALFORMED = N_("Send a JSON object with an integer “version” and a text “command”.")
    ONLY_WATCHING = N_("This link is for watching.")
    TOO_MANY_STREAMS = N_("This link is already open in {limit} places. Close one of them.")
    TOO_MANY_CONNECTIONS = N_("The host already has {limit} connections. Try again later.")
    STORAGE_FAILED = N_(
        "The host's computer cannot save or read the match just now; its disk may be full. "
        "Nothing has changed."
    )
    DAMAGED = N_("The host's computer cannot read this match or its links. Tell the host.")
    UNEXPECTED = N_("Something unexpected went wrong on the host's computer.")
