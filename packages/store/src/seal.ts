import {
  createCipheriv,
  createDecipheriv,
  createPrivateKey,
  createPublicKey,
  diffieHellman,
  generateKeyPairSync,
  hkdfSync,
  type KeyObject,
  randomBytes,
} from "node:crypto";

const CIPHER = "aes-256-gcm";
const SPKI = { type: "spki", format: "der" } as const;

const publicKeyOf = (der: Buffer): KeyObject => createPublicKey({ key: der, ...SPKI });

function sharedKey(privateKey: KeyObject, publicKey: KeyObject, sender: Buffer): Buffer {
  return Buffer.from(hkdfSync("sha256", diffieHellman({ privateKey, publicKey }), sender, "belay vault 1", 32));
}

/** An X25519 pair: the public half in base64url, and the private half as PEM. */
export function makeKeyPair(): { publicKey: string; privateKey: string } {
  const { publicKey, privateKey } = generateKeyPairSync("x25519");
  return {
    publicKey: publicKey.export(SPKI).toString("base64url"),
    privateKey: privateKey.export({ type: "pkcs8", format: "pem" }).toString(),
  };
}

/**
 * Encrypts values that only the holder of the private half can read: X25519 with a key made for this one sealer,
 * HKDF-SHA-256, then AES-256-GCM. Each value is bound to its id, so that none can be passed off as another.
 */
export function sealerFor(publicKey: string): (id: string, value: string) => string {
  const ephemeral = generateKeyPairSync("x25519");
  const sender = ephemeral.publicKey.export(SPKI);
  const key = sharedKey(ephemeral.privateKey, publicKeyOf(Buffer.from(publicKey, "base64url")), sender);
  return (id, value) => {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(id));
    const encrypted = Buffer.concat([cipher.update(value), cipher.final()]);
    return [sender, nonce, encrypted, cipher.getAuthTag()].map((part) => part.toString("base64url")).join(".");
  };
}

export function unseal(privateKey: string, id: string, sealed: string): string {
  const parts = sealed.split(".").map((part) => Buffer.from(part, "base64url"));
  const [sender, nonce, encrypted, tag] = parts as [Buffer, Buffer, Buffer, Buffer];
  const key = sharedKey(createPrivateKey(privateKey), publicKeyOf(sender), sender);
  const decipher = createDecipheriv(CIPHER, key, nonce).setAAD(Buffer.from(id)).setAuthTag(tag);
  return Buffer.concat([decipher.update(encrypted), decipher.final()]).toString();
}
