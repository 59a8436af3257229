id: question
title: A secret title
category: product
conversation:
  - {from: customer, text: Is the teapot dishwasher safe?}
checks:
  - {id: replies, role: outcome, call: {tool: send_reply}, times: {min: 1, max: 1}}
  - {id: tagged, role: process, state: {ticket.tags: {contains: question}}}
reference:
  - add_tags: {tags: [question]}
  - send_reply: {text: "Yes, on the top rack."}
