import { expect, it } from "vitest";
import { button, eventually, gone, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";
import { DOUBLES } from "../support/leagues.ts";
import { mailServer } from "../support/smtp.ts";

const FILE = `Name,Membership number,Gender,Born,E-mail,Phone
Ann,12-345,F,1988,ann@example.org,555 0101
Ben,12-346,M,1975,ben@example.org,
Cy,,M,2015,cy@example.org,`;

inBrowser("a secretary", ({ visit }) => {
  it("imports the members, hides a child's name, and mails the sheet", async () => {
    const [server, smtp] = [await house(), await mailServer()];
    await server.leagues.create(DOUBLES);
    const page = await visit(`${server.url}/leagues/1/secretary?tab=members`);
    await button(page, "Import from a file").click();
    const file = { name: "members.csv", mimeType: "text/csv", buffer: Buffer.from(FILE) };
    await page.getByLabel("A CSV or xlsx file").setInputFiles(file);
    await button(page, "Save the details of 3 bowlers").click();
    await page.getByText("The membership number is missing for Cy and Dee.").waitFor();
    await button(page, "Cy").click();
    await page.getByLabel("Show by initials alone").check();
    await button(page, "Save").click();
    await page.getByText("shown as C.").waitFor();

    await page.goto(`${server.url}/leagues/1/secretary?tab=e-mail`);
    await button(page, "Leave off Cy").click();
    await eventually(() => page.getByLabel("Addresses for the Bcc line").inputValue()).toBe(
      "ann@example.org, ben@example.org",
    );
    await button(page, "Send through your mail account").click();
    const { from, host, port, password } = smtp.account;
    for (const [label, text] of Object.entries({
      "Your address": from,
      "SMTP server": host,
      Port: port,
      Password: password,
    }))
      await page.getByLabel(label, { exact: true }).fill(String(text));
    await button(page, "Save the account").click();
    smtp.faults = { "ben@example.org": "refuse" };
    await button(page, "Send to 2 addresses").click();
    await page.getByText("Ben: The mail server refused it").waitFor();
    await button(page, "Send to 1 address").waitFor();
    expect(smtp.recipients()).toEqual(["ann"]);
  });

  it("has the details from a bowler's page once the desk shares them", async () => {
    const server = await house();
    await server.leagues.create(DOUBLES);
    const page = await visit(`${server.url}/bowlers/1`);
    await button(page, "Details").click();
    await page.getByLabel("E-mail").fill("ann@example.org");
    await button(page, "Save").click();
    await gone(page.getByLabel("E-mail"));
    await button(page, "Details").click();
    await eventually(() => page.getByLabel("E-mail").inputValue()).toBe("ann@example.org");

    await page.goto(`${server.url}/leagues/1/secretary?tab=members`);
    await page.getByText("Not shared").waitFor();
    await button(page, "Share Ann").click();
    await button(page, "Go ahead").click();
    await page.getByText("ann@example.org").waitFor();
  });
});
