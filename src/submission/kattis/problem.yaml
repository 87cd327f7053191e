name: The Rolling Ball
license: unknown
