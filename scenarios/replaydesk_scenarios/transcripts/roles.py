"""Resolve author roles from the --bot, --human and --customer options and from other events of the ticket."""

from collections.abc import Iterable
from dataclasses import replace

from replaydesk_common.errors import InputError
from replaydesk_scenarios.transcripts.ticket import Person, Role, Ticket

OTHER_STAFF_ID = "others"  # a pseudo-id that matches all staff not listed explicitly


class RoleResolver:
    def __init__(self, bots: Iterable[str] = (), humans: Iterable[str] = (), customers: Iterable[str] = ()) -> None:
        """Index `bots`, `humans` and `customers`. Each value is an id, an email, a name, or a comma-separated list."""
        self._roles_by_name: dict[str, Role] = {}
        names_by_role: dict[Role, Iterable[str]] = {"bot": bots, "human": humans, "customer": customers}
        for role, values in names_by_role.items():
            for name in filter(None, (name.strip().casefold() for value in values for name in value.split(","))):
                if self._roles_by_name.setdefault(name, role) != role:
                    raise InputError(f"'{name}' is passed to both --{self._roles_by_name[name]} and --{role}.")
        self._default_staff_role: Role = self._roles_by_name.pop(OTHER_STAFF_ID, "staff")
        self.unmatched_authors = set(self._roles_by_name)
        self.has_explicit_bot = "bot" in (*self._roles_by_name.values(), self._default_staff_role)

    def resolve_roles(self, ticket: Ticket) -> None:
        authors_by_id = {
            event.author.id: event.author
            for event in ticket.events
            if event.author.id and event.author.role in ("human", "bot")
        }
        for event in ticket.events:
            event.author = self._resolve_person(event.author, {} if event.is_message else authors_by_id)
            if assignee := event.changes.get("assignee"):
                event.changes["assignee"] = self._resolve_person(assignee, authors_by_id)

    def _resolve_person(self, person: Person, authors_by_id: dict[str, Person]) -> Person:
        """Return `person` with its resolved role. `authors_by_id` supplies it for events that have only an id."""
        if person.role == "staff":
            person = authors_by_id.get(person.id, person)
        # Customers are excluded, because their id or name can collide with that of a staff member.
        for name in (person.id, person.email, person.name) if self._roles_by_name and person.role != "customer" else ():
            if role := self._roles_by_name.get(name.casefold()):
                self.unmatched_authors.discard(name.casefold())
                return replace(person, role=role)
        return (
            replace(person, role=self._default_staff_role)
            if person.role == "staff" != self._default_staff_role
            else person
        )
