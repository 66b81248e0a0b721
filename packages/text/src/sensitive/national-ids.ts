import { type Detector, digitsOf, type Family, modulo97 } from "./detector.ts";

const LABEL = [
  "ssn|itin|social[ _]?(?:security|insurance)|national[ _]?(?:id|identity|insurance)|tax[ _]?id|passport[ _]?(?:number|no)",
  "driver'?s?[ _]?licen[sc]e|aadhaa?r|bsn|pesel|personnummer|steuer-?id|cpf|curp|nric",
  "снилс|инн|身份证|マイナンバー",
].join("|");

const IS_LABEL = new RegExp(`(?<![a-zа-я])(?:${LABEL})`, "i");

function standalone(form: RegExp, accepts?: Detector["accepts"]): Detector {
  return {
    pattern: new RegExp(String.raw`(?<![A-Za-z\d]|\d[.-])(?<value>${form.source})(?![A-Za-z\d]|[.-]\d)`, "dg"),
    accepts,
  };
}

function hasSpanishLetter(value: string): boolean {
  const number = Number(Math.max(0, "XYZ".indexOf(value.charAt(0))) + digitsOf(value));
  return value.endsWith("TRWAGMYFPDXBNJZSQVHLCKE".charAt(number % 23));
}

function hasChineseCheck(value: string): boolean {
  const sum = [...value].reduce((total, digit) => total * 2 + (/x/i.test(digit) ? 10 : Number(digit)), 0);
  return sum % 11 === 1;
}

function hasFrenchKey(value: string): boolean {
  const digits = digitsOf(value);
  return 97 - modulo97(digits.slice(0, 13)) === Number(digits.slice(13));
}

/** Forms that nothing else has, and any number that the text calls a national id. */
export const nationalIds: Family = {
  kind: "national-id",
  hint: /\d(?:\D?\d){4}|[A-Z]{6}\d\d/,
  detectors: [
    standalone(/(?!000|666)\d{3}-(?!00)\d\d-(?!0000)\d{4}/), // United States
    standalone(/[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z](?: ?\d\d){3} ?[A-D]/), // United Kingdom
    standalone(/[A-Z]{6}\d\d[A-EHLMPR-T]\d\d[A-Z]\d{3}[A-Z]/), // Italy
    standalone(/\d{3}\.\d{3}\.\d{3}-\d\d/), // Brazil
    standalone(/\d\d(?:0\d|1[0-2])[0-3]\d-[1-4]\d{6}/), // South Korea
    standalone(/(?:\d|[XYZ]-?)\d{7}-?[A-Z]/, hasSpanishLetter),
    standalone(/[1-8]\d{5}(?:19|20)\d\d(?:0\d|1[0-2])[0-3]\d{4}[\dXx]/, hasChineseCheck),
    standalone(/[12] ?\d\d ?(?:0[1-9]|1[0-2]) ?\d\d(?: ?\d{3}){2} ?\d\d/, hasFrenchKey),
    {
      pattern: new RegExp(
        String.raw`${IS_LABEL.source}(?:[ _](?:number|no\.?|is)|[号码是]){0,3}[\s"':=#：]{0,5}(?<value>[A-Z]{0,4}\d(?:[ .-]?\d){5,17}[A-Z\d]{0,8})(?![a-z\d])`,
        "dgi",
      ),
    },
    { pattern: /^(?<value>[A-Z]{0,4}\d[\dA-Z .-]{5,24})$/dg, accepts: (_value, _match, label) => IS_LABEL.test(label) },
  ],
};
