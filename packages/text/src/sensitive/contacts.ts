export const CONTACT_TAGS = ["email", "phone"] as const;
export type ContactTag = (typeof CONTACT_TAGS)[number];

/** Neither `git@host:path` nor a package's `name@1.2.3` is an address. */
const EMAIL = /[\p{L}\d_+-]@(?:[\p{L}\d-]{1,63}\.){1,8}\p{L}{2,24}(?![\p{L}\d-]|:\w)/u;
const INTERNATIONAL = /(?<![\w+])\+[1-9](?:[ .()-]{0,2}\d){7,14}(?!\d)/;
const NORTH_AMERICAN = /(?<![\w.-])(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}(?![\d-])/;
/** A local number looks like any other, so the text must say what it is. */
const ANNOUNCED =
  /(?:\b(?:(?:tele)?phone|tel|mobile|cell|fax|call \w{2,4} (?:at|on))\b|电话|電話|телефон)\D{0,20}\d(?:[ .()-]{0,2}\d){6}/i;

/** Emails and phone numbers stay readable, since people need them. These tags say that a text holds one. */
export function contactTags(text: string): ContactTag[] {
  const holds = {
    email: EMAIL.test(text),
    phone: [INTERNATIONAL, NORTH_AMERICAN, ANNOUNCED].some((form) => form.test(text)),
  };
  return CONTACT_TAGS.filter((tag) => holds[tag]);
}
