source: crm
type: Person
key: ID
fields: {First name: givenName, Last name: familyName, Email: email, Phone: phone}
edges:
  - {type: WORKS_AT, column: Account, to: accounts}
golden:
  same: [[c-2, c-3]]
  different: [[c-1, c-4]]
