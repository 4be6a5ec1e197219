name: company-rules
runtime: nodejs
description: A company's rules, stated once, over plain SDK code and someone else's component, with their unit tests
