source: hr
type: Person
key: Staff no
meta: {author: People team, owner: People team, sensitivity: confidential}
fields: {Name: name, Born: date, Personal email: email, Role: category}
edges:
  - {type: REPORTS_TO, column: Manager, to: hr}
