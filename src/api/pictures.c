// The pictures that image.src names.
#include "api/calls.h"
#include "graphics/picture.h"

static void *find_picture(const void *node, const char *src, uint32_t length) {
    (void)length;
    TnUI *ui = tn_scene_of(node)->view->ui;
    bool was_in_custom = tn_is_in_custom(ui);
    ui->scene.customs.is_running = true;
    TnPicture *picture = ui->image_loader(ui, tn_expose(node), src, ui->image_user);
    ui->scene.customs.is_running = was_in_custom;
    return picture;
}

void tn_set_image_loader(TnUI *ui, TnImageLoader *loader, void *user) {
    ui->image_loader = loader;
    ui->image_user = user;
    ui->host.find_picture = loader ? find_picture : NULL;
}

TN_BIND(createPicture)
TnPicture *tn_create_picture(TnUI *ui) {
    TnPicture *picture = tn_picture_create(&ui->assets);
    tn_report(ui, picture ? TN_OK : TN_ERROR_OUT_OF_MEMORY, NULL, "the picture");
    return picture;
}

TN_BIND(settlePicture)
TnError tn_settle_picture(TnUI *ui, TnPicture *picture, TnSprite *sprite) {
    if (!tn_is_given(ui, picture, "the picture") ||
        !tn_is_own(ui, picture->assets == &ui->assets, "the picture") ||
        !tn_holds(ui, !picture->is_settled, "the picture", "has been settled already") ||
        !tn_is_own_sprite(ui, sprite)) {
        return TN_ERROR_WRONG_TYPE;
    }
    TnError error = picture->watchers.count ? tn_guard(ui, __func__) : TN_OK;
    if (!error) {
        tn_picture_settle(picture, &ui->scene, sprite);
    }
    return error;
}
