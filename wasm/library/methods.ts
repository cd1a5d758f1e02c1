/** The update rules that core/src/update_rules.cpp knows by name. */
export const methods = ["gd", "momentum", "nesterov", "adam", "coordinate"] as const;

export type Method = (typeof methods)[number];
