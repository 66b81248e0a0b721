source: accounts
type: Organization
key: Account
fields: {Name: name, City: city, Segment: category}
