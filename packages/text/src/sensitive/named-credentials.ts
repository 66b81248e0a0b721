import { isPlaceholder } from "./credentials.ts";
import type { Family } from "./detector.ts";

const PASSWORD =
  "pass(?:w(?:or)?d|phrase)|[_.]pass|[_;]pwd|passwort|contraseña|mot de passe|senha|пароль|密码|パスワード|비밀번호";
const KEY = "(?:api|access|account|private|secret|signing|encryption|master|licen[sc]e|auth|app)[ _-]?key(?:_base)?";
const NAME = `(?:${PASSWORD}|${KEY}|secret|token|_auth)`;

const ENDS_IN_NAME = new RegExp(`${NAME}$`, "i");
const IS_PASSWORD = new RegExp(PASSWORD, "i");

const QUOTE = String.raw`\\?["'\x60]`;
const IS = String.raw`(?<name>${NAME})(?:${QUOTE})?\]?(?<sign>[ \t]{0,40}(?::=|=>|[=:：])[ \t]{0,40})`;
const QUOTED = String.raw`(?<quote>${QUOTE})(?<value>(?:(?!\k<quote>)[^\n\\]|(?!\k<quote>)\\.){4,4096})\k<quote>`;
const BARE = String.raw`(?<value>[^\s"'\x60=:;&,()[\]{}<>\\|](?:[^\s"'\x60;&,()[\]{}<>\\|]|&(?![\w-]{1,40}=|&)){3,4096})`;

const IDENTIFIER = /^[!&*@]?[A-Za-z_$][\w$]*(?:(?:\??\.|::)[\w$]+)*[.!?:]?$/;
const TYPE_NAME = /^(?:[A-Z][a-z]+\d*)+$/;
/** Digits that belong to the vocabulary of programs, and so are no sign of a random value. */
const FAMILIAR_DIGITS = /base64|b64|sha\d+|md5|utf-?8|u?int\d+|oauth2|uuid4|\bv\d\b/gi;
const KEYWORD =
  /^(?:true|false|none|null|nil|undefined|string|number|boolean|unknown|object|required|optional|read|write)$/i;

/** Whether a field with this name holds a credential, whatever its value looks like. */
export function isSecretName(name: string): boolean {
  return ENDS_IN_NAME.test(name);
}

function looksRandom(value: string): boolean {
  return value.length >= 6 && /\d/.test(value.replace(FAMILIAR_DIGITS, ""));
}

/** A path, a variable's name and a keyword say where a credential is, or what it is like. They are not it. */
function isReference(value: string): boolean {
  return (
    isPlaceholder(value) ||
    KEYWORD.test(value) ||
    isSecretName(value) ||
    /^(?:~|\.{0,2})\/[a-z.][\w.-]*(?:\/[a-z._-]*)*$/.test(value)
  );
}

function acceptsQuoted(value: string, { groups }: RegExpExecArray): boolean {
  if (isReference(value) || value.includes("${") || /^[\s,)+]/.test(value)) return false;
  // Parsers have tokens too, and theirs are short words.
  return groups?.name?.toLowerCase() !== "token" || looksRandom(value) || /^\S{16,}$/.test(value);
}

/** With no quotes, `token = x` is as likely to be code as a setting. */
function acceptsBare(value: string, { groups, input, index, 0: matched }: RegExpExecArray): boolean {
  const { name = "", sign } = groups ?? {};
  const next = input.charAt(index + matched.length);
  if (isReference(value) || (IDENTIFIER.test(value) && /[([<]/.test(next))) return false;
  if (looksRandom(value)) return true;
  if (/[,)]/.test(next) || (IDENTIFIER.test(value) && /\.\w|::/.test(value))) return false;
  if (sign === "=") return true;
  const endsLine = /^[\r\n]?$/.test(next);
  return endsLine && (IS_PASSWORD.test(name) ? !TYPE_NAME.test(value) : /^[A-Za-z-]{20,}$/.test(value));
}

const isRandomWord = (value: string): boolean => looksRandom(value) && !isReference(value);
const anyCase = (source: string): RegExp => new RegExp(source, "dgi");

/** Credentials that are known by the name beside them: in settings, code, flags and sentences. */
export const namedCredentials: Family = {
  kind: "credential",
  hint: new RegExp(`${NAME}|_key`, "i"),
  detectors: [
    { pattern: anyCase(`${IS}${QUOTED}`), accepts: acceptsQuoted },
    { pattern: anyCase(`${IS}${BARE}`), accepts: acceptsBare },
    { pattern: anyCase(`${NAME}>(?<value>[^\\s<>]{4,4096})</`), accepts: (value) => !isReference(value) },
    { pattern: anyCase(String.raw`--[a-z-]{0,30}${NAME} ["']?(?<value>[^\s"'-][^\s"']*)`), accepts: isRandomWord },
    { pattern: /_KEY ?[=:] ?["']?(?<value>[\w+/=-]{20,})/dg, accepts: isRandomWord },
    {
      pattern: anyCase(
        String.raw`(?:${PASSWORD}|${KEY}|secret|token)(?:(?: (?:for|of|to|on)(?: [\w-]{1,30}){1,3})? (?:is|was|ist|lautet|es|est|é)(?: now)?:? |[是为は] ?)["'\x60]?(?<value>[!#-&(-_a-~]{0,4096}[\w!#-&*+=@])`,
      ),
      accepts: (value) => isRandomWord(value) && !/^\d+-[a-z]+$/.test(value),
    },
  ],
};
