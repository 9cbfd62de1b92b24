#include <cairo-pdf.h>
#include <dlfcn.h>
#include <pango/pangocairo.h>

// Pango brings some thirty libraries with it. They are loaded with the first PDF, so that they cost nothing until then.
#define HUB_PANGO_FUNCTIONS(X) \
    X(cairo_pdf_surface_create_for_stream) X(cairo_pdf_surface_set_metadata) X(cairo_surface_finish) \
    X(cairo_surface_status) X(cairo_surface_destroy) X(cairo_create) X(cairo_destroy) X(cairo_show_page) \
    X(cairo_set_source_rgb) X(cairo_move_to) X(cairo_rectangle) X(cairo_fill) X(cairo_arc) X(cairo_new_path) \
    X(cairo_set_line_width) X(cairo_stroke) X(g_object_unref) X(pango_cairo_font_map_new) \
    X(pango_font_map_create_context) X(pango_context_set_round_glyph_positions) X(pango_cairo_update_context) \
    X(pango_layout_new) X(pango_layout_set_width) X(pango_layout_set_wrap) X(pango_layout_set_indent) X(pango_layout_set_justify) \
    X(pango_layout_set_font_description) X(pango_layout_get_line_count) X(pango_layout_get_line_readonly) \
    X(pango_layout_line_get_extents) X(pango_cairo_show_layout_line) X(pango_font_description_from_string) \
    X(pango_font_description_set_absolute_size) X(pango_font_description_free) \
    X(pango_layout_set_markup) X(cairo_image_surface_create) X(cairo_surface_set_mime_data) \
    X(cairo_set_source_surface) X(cairo_paint) X(cairo_save) X(cairo_restore) X(cairo_translate) X(cairo_scale)

typedef struct {
#define HUB_MEMBER(name) __typeof__(&name) _Nonnull name;
    HUB_PANGO_FUNCTIONS(HUB_MEMBER)
} HubPango;

/// Answers 0 if the library or one of its functions is missing.
static inline int hub_load_pango(HubPango *_Nonnull functions) {
#ifdef __APPLE__
    void *library = dlopen("/opt/homebrew/lib/libpangocairo-1.0.dylib", RTLD_NOW);
    if (!library) library = dlopen("libpangocairo-1.0.dylib", RTLD_NOW);
#else
    void *library = dlopen("libpangocairo-1.0.so.0", RTLD_NOW);
#endif
#define HUB_LOAD(name) && (functions->name = (__typeof__(&name))dlsym(library, #name))
    return library HUB_PANGO_FUNCTIONS(HUB_LOAD);
}
