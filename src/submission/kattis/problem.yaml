name: The Rolling Ball
# If you name a licence, name its owner too. Kattis refuses a licence without one, except "public domain".
license: unknown
# rights_owner: Your name or school
# Kattis also wants an identifier for the problem, such as the command uuidgen prints.
# uuid: ...
