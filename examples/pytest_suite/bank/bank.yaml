name: shop
policy: policy.md
builtin_tools: [get_order, add_internal_note, send_reply]
