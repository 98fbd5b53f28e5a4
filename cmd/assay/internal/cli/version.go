package cli

// Version is the program's version, which releases record.
const Version = "0.3.0"
