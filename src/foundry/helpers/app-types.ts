/** Short names for the types that every window's overrides take. */
type Application = foundry.applications.api.ApplicationV2;

export type Context = foundry.applications.api.ApplicationV2.RenderContext;
export type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions & { isFirstRender: boolean };
export type SheetOptions = foundry.applications.api.DocumentSheetV2.RenderOptions & { isFirstRender: boolean };
export type SheetContext = foundry.applications.sheets.ActorSheetV2.RenderContext;
export type ItemSheetContext = foundry.applications.sheets.ItemSheetV2.RenderContext;
export type WindowOptions = foundry.applications.api.ApplicationV2.DefaultOptions;
export type TabChange = Parameters<Application["changeTab"]>;
export type CloseOptions = Parameters<Application["close"]>[0];
