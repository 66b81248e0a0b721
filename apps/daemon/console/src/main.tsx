import { render } from "preact";
import { type Account, signIn } from "./api.ts";
import { App } from "./app.tsx";
import { messageOf } from "./load.ts";
import { hrefTo, readFragment } from "./route.ts";
import { SignIn } from "./sign-in.tsx";

/** The token is kept for this tab only. */
const TOKEN_KEY = "belay-token";
const REFUSED = "The daemon does not know that token. A link's token ends with the daemon that printed it.";

function showForm(fault?: string): void {
  render(<SignIn fault={fault} onToken={open} />, document.body);
}

function signOut(fault?: string): void {
  sessionStorage.removeItem(TOKEN_KEY);
  showForm(fault);
}

function showApp(account: Account, token: string): void {
  sessionStorage.setItem(TOKEN_KEY, token);
  render(<App key={token} account={account} onSignOut={() => signOut()} />, document.body);
}

function open(token: string): void {
  let refused = false;
  const onRefused = (): void => {
    refused = true;
    signOut(REFUSED);
  };
  signIn(token, onRefused).then(
    (account) => showApp(account, token),
    (thrown) => refused || showForm(messageOf(thrown)),
  );
}

/** Takes a link's token out of the address, so that it is not bookmarked or shared with it. */
function takeLinkToken(): string | undefined {
  const { token, ...route } = readFragment();
  if (token !== undefined) history.replaceState(null, "", hrefTo(route));
  return token;
}

addEventListener("hashchange", () => {
  const token = takeLinkToken();
  if (token) open(token);
});

const token = takeLinkToken() ?? sessionStorage.getItem(TOKEN_KEY);
if (token) open(token);
else showForm();
